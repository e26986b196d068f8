from clubs.jobs import repeating


def test_each_look_keeps_its_own_time_though_another_fails(monkeypatch, caplog):
    taken = []
    looks = {
        lambda: 1 / 0: (3, 0),
        lambda: taken.append("often"): (3, 0),
        lambda: taken.append("seldom"): (20, 5),
    }
    monkeypatch.setattr(repeating, "_looks", looks)
    for now in range(8):
        repeating.take_due_looks(now)
    assert taken == ["often", "often", "seldom", "often"]
    assert caplog.text.count("Looking for work failed") == 3
