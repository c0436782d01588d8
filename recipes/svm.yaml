# subjectivity run svm
# A comparison model of the EnsembleNet paper: a linear SVM on 5,000 TF-IDF terms.
extends: base/english
model: {kind: svm}
