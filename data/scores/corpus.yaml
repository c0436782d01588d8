name: Scores from 0 (OBJ) to 9 (SUBJ)
credit: Model-labelled by a large language model that read the guidelines; no person has checked them
licence: CC0
note: For the CheckThat! 2025 training sentences, and for NTREX's English lines and their translations.
