# subjectivity run dwreco
# DWReCo's submitted systems (CheckThat! 2023): a backbone and a style for each language, and
# under-sampling with its released text-davinci-003 rewrites.
extends: base/paper
data: {source: data/checkthat2023}
models: [en, de, tr]
augment: {sampling: under, rewrites: data/dwreco-davinci}
train: {epochs: 3, batch_size: 8, rate: 2.0e-5, keep: best}
variants:
  en:
    augment: {style: partisan}
    model:
      backbone: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b
  de:
    augment: {style: propaganda}
    model:
      backbone: google-bert/bert-base-german-cased@0b061b4f7ce140d10dce6b6bd8a77da8ec80931b
  tr:
    augment: {style: exaggerated}
    model:
      backbone: dbmdz/bert-base-turkish-cased
