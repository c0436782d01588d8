name: starter
credit: Model-written and model-labelled for this project
licence: CC0 1.0
note: The starter corpus is model-written and model-labelled. Scores on it do not predict scores on news.
