name: checkthat2025
credit: The organisers and annotators of CLEF CheckThat! 2025 Task 1 (gitlab.com/checkthat_lab/clef2025-checkthat-lab)
licence: CC BY-NC-SA 4.0, so a model trained on it is for non-commercial use only
note: These scores were made after the competition, with its test labels public.

# Official macro-F1 on the test sets.
tracks:
  mono_arabic:
    setting: monolingual
    languages: [ar]
    winner: CEA-LIST
    winner_f1: 0.6884
    others: {Baseline: 0.5133, Arcturus: 0.5376}
  mono_english:
    setting: monolingual
    languages: [en]
    winner: msmadi
    winner_f1: 0.8052
    others: {Baseline: 0.5370, Arcturus: 0.7522}
  mono_german:
    setting: monolingual
    languages: [de]
    winner: smollab
    winner_f1: 0.8520
    others: {Baseline: 0.6960, Arcturus: 0.7115}
  mono_italian:
    setting: monolingual
    languages: [it]
    winner: XplaiNLP
    winner_f1: 0.8104
    others: {Baseline: 0.6941, Arcturus: 0.7282}
  multilingual:
    setting: multilingual
    languages: [ar, de, en, it]
    winner: TIFIN India
    winner_f1: 0.7550
    others: {Baseline: 0.6390, Arcturus: 0.6484}
  zero_greek:
    setting: zero-shot
    languages: [el]
    winner: AI Wizards
    winner_f1: 0.5067
    others: {Baseline: 0.4159, Arcturus: 0.3905}
  zero_polish:
    setting: zero-shot
    languages: [pl]
    winner: CEA-LIST
    winner_f1: 0.6922
    others: {Baseline: 0.5719, Arcturus: 0.6298}
  zero_romanian:
    setting: zero-shot
    languages: [ro]
    winner: msmadi
    winner_f1: 0.8126
    others: {Baseline: 0.6461, Arcturus: 0.7366}
  zero_ukrainian:
    setting: zero-shot
    languages: [uk]
    winner: CSECU-Learners
    winner_f1: 0.6424
    others: {Baseline: 0.6296, Arcturus: 0.5553}
