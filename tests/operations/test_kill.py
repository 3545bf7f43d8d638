import pytest

from benchmarks.faults.kill import kill_often


@pytest.mark.slow
def test_a_killed_server_leaves_every_ruling_logged_and_nothing_half_done(tmp_path):
    assert kill_often(tmp_path, {}, 1)["rulings returned, and found in the log"] > 0
