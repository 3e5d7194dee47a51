from clocks import Clock
from ui.kit.jobs import SLICE_SECONDS, Run, carried_on, job


def counting(clock, steps):
    def work():
        for _ in range(steps):
            clock.now += SLICE_SECONDS / 2 + 1e-6
            yield
        return "done"

    return work


def test_work_runs_in_slices_and_then_waits_out_its_pause():
    clock = Clock()
    run = Run(job("key", counting(clock, 5), print, pause=0.7), clock)
    assert [run.advance(), run.advance(), run.result] == [0, 0, None]
    assert run.advance() == 100.7 - clock.now
    assert (run.advance(), run.result) == (None, "done")


def test_work_that_outlasts_its_pause_is_due_at_once():
    clock = Clock()
    run = Run(job("key", counting(clock, 1), print), clock)
    assert [run.advance(), run.advance()] == [0, None]


def test_a_job_runs_on_for_as_long_as_its_key_is_asked_for():
    clock = Clock()
    run = carried_on(None, job("a", counting(clock, 1), print), clock)
    assert carried_on(run, job("a", counting(clock, 9), print), clock) is run
    assert carried_on(run, job("b", counting(clock, 1), print), clock).job.key == "b"
    assert carried_on(run, None, clock) is None
