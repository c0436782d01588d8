# How the EnsembleNet paper's small networks are trained. It does not say, so all of this is ours.
extends: base/english
train: {epochs: 10, batch_size: 32, rate: 1.0e-3, weight_decay: 0.0, schedule: constant}
