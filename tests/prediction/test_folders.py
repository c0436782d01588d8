"""A folder of Parquet files, locally and on real Dask workers on loopback."""

import os
import signal
import subprocess

import pandas as pd
import pytest
from distributed import Client, LocalCluster

from support import tiny
from support.command import COMMAND, command, wait_for

FILES = 6


@pytest.fixture
def cluster():
    options = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": None,
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, scheduler_port=0, **options) as cluster:
        yield cluster


def test_a_cluster_gives_the_rows_of_a_local_run_though_a_worker_is_killed(
    exported, cluster, tmp_path
):
    def loads():
        from subjectivity.prediction.origins import _open

        return _open.cache_info().misses

    source, local, remote = (tmp_path / name for name in ("in", "local", "remote"))
    rows = tiny.splits()["train"][["sentence"]]
    for n in range(FILES):
        (source / f"day={n}").mkdir(parents=True)
        table = rows.sample(3000, replace=True, random_state=n, ignore_index=True)
        table.assign(row=range(3000)).to_parquet(source / f"day={n}/part.parquet")
    command("predict", source, "-m", exported, "-o", local)

    arguments = ["predict", source, "-m", exported, "-o", remote]
    arguments += ["--scheduler", cluster.scheduler_address]
    with Client(cluster) as client:
        victim = min(client.run(os.getpid).values())
        with subprocess.Popen([COMMAND, *arguments]) as job:
            wait_for(lambda: job.poll() is not None or len(list(remote.rglob("*.partial"))) == 2)
            assert job.poll() is None
            os.kill(victim, signal.SIGKILL)
        assert job.returncode == 0
        assert max(client.run(loads).values()) == 1
    assert pd.read_parquet(remote).equals(pd.read_parquet(local))
    assert len(pd.read_parquet(remote)) == FILES * 3000

    rows.head(5).to_parquet(source / "day=0/part.parquet")
    (remote / "day=1/part.parquet").unlink()
    assert command(*arguments).stderr.count("skipped") == FILES - 2
    assert len(pd.read_parquet(remote / "day=0")) == 5
    other = command("predict", source, "-m", exported, "-o", local, "--threshold", 0.9)
    assert "skipped" not in other.stderr
