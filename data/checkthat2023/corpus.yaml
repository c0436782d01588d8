name: checkthat2023
credit: The organisers and annotators of CLEF CheckThat! 2023 Task 2 (gitlab.com/checkthat_lab/clef2023-checkthat-lab)
licence: not confirmed, so treat a model trained on it as for non-commercial use only
note: These scores were made after the competition, with its test labels public.

# Official macro-F1 on the test sets.
tracks:
  mono_english:
    setting: monolingual
    languages: [en]
    winner: DWReCo
    winner_f1: 0.7818
    others: {Baseline: 0.7198}
  mono_german:
    setting: monolingual
    languages: [de]
    winner: Thesis Titan
    winner_f1: 0.8152
    others: {Baseline: 0.6365, DWReCo: 0.6982}
  mono_turkish:
    setting: monolingual
    languages: [tr]
    winner: Thesis Titan
    winner_f1: 0.8994
    others: {Baseline: 0.7740, DWReCo: 0.8411}
