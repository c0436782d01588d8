# subjectivity run naive-bayes
# A comparison model of the EnsembleNet paper: multinomial Naive Bayes on 5,000 TF-IDF terms.
extends: base/english
model: {kind: naive_bayes}
train: {allow_collapse: true} # it calls nearly everything OBJ, which is a result and no accident
