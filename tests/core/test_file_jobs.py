import os
import sys

import pytest

from core.files import queueing
from core.files.processes import in_child
from core.files.queueing import queue
from core.refusals import Refused
from tests.support import jobs


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps the memory.")
def test_a_job_runs_in_another_process_which_may_run_out_of_memory():
    assert in_child(jobs.process_id) != os.getpid()
    with pytest.raises(Refused, match="invalid") as refused:
        in_child(jobs.allocate, 400)
    assert "too much memory" in refused.value.message
    assert in_child(jobs.allocate, 100) == 100


def test_a_job_that_begins_just_after_a_stop_is_not_sent_to_its_process(monkeypatch, tmp_path):
    monkeypatch.setattr(queue, "closed", True)
    with pytest.raises(queueing.Stopping):
        in_child(jobs.touch, tmp_path / "begun")
    assert not (tmp_path / "begun").exists()
