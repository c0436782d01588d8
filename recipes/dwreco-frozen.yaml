# subjectivity sweep dwreco-frozen -S augment.sampling=over,under -S augment.style=partisan,all
# A cheap stand-in for DWReCo's models, to test its augmentation: for each language, a linear head
# on frozen XLM-R. As in the paper, the classes are not weighted and the threshold is 0.5.
extends: base/paper
data: {source: data/checkthat2023}
models: [en, de, tr]
model:
  backbone: FacebookAI/xlm-roberta-base@e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: 7
  trained_layers: 0
  head: linear
  backbone_dropout: false
train: {epochs: 3, batch_size: 8, rate: 5.0e-4}
