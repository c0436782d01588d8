from subjectivity.experiments import runs


def test_a_pattern_stands_for_whole_cross_validations(monkeypatch):
    wholes = ["seed0-00000000", "seed1-11111111"]
    names = [f"{whole}-fold{n}of2" for whole in wholes for n in "12"]
    monkeypatch.setattr(runs, "experiments", lambda: {name: name for name in names})
    seeds, (fold,) = runs.find_groups("seed*", names[0])
    assert [(one.name, len(one.runs)) for one in seeds] == [(whole, 2) for whole in wholes]
    assert fold.commit == names[0]
