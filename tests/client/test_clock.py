from game.client.clock import SteeredClock


def offset_after(samples: list[float]) -> float:
    clock = SteeredClock(margin_ticks=1)
    for sample in samples:
        clock.note(sample)
    clock.read(10)
    return round(clock.offset, 3)


def test_one_burst_of_loss_on_joining_does_not_set_the_clock() -> None:
    assert offset_after([9, 16, 9, 8, 9, 9]) == 10


def test_a_second_burst_is_taken_for_the_way_of_the_link() -> None:
    assert offset_after([9, 16, 9, 8, 15, 9]) == 16
