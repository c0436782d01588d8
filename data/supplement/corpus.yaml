name: supplement
credit: Model-written and model-labelled for this project
licence: CC0 1.0
note: Its articles, people and figures are invented.
