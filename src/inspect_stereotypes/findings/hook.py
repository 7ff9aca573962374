"""When a plain `inspect eval` of one of our tasks ends, give its log what the viewer shows.

It is registered when such a task is built. Inspect announces the hooks that it finds at its start,
which would add lines to every command of whoever has this package installed.
"""

from anyio import to_thread
from inspect_ai.hooks import Hooks, TaskEnd, hooks

from inspect_stereotypes.core.paths import log_path
from inspect_stereotypes.core.stamp import SCREEN_STAMP, STAMP
from inspect_stereotypes.runs import shards


@hooks(name="findings", description="Adds the headline and the findings to our tasks' logs.")
class AddFindings(Hooks):
    async def on_task_end(self, data: TaskEnd) -> None:
        log, metadata = data.log, data.log.eval.metadata or {}
        # Our own commands annotate once they have judged, and shards must agree to be merged.
        is_plain = STAMP in metadata and SCREEN_STAMP not in metadata
        is_plain = is_plain and not metadata[STAMP].get("imported")
        path = log_path(log.location)
        is_shard = any(part.endswith(shards.SUFFIX) for part in path.parts)
        if is_plain and log.status != "cancelled" and not is_shard:
            from inspect_stereotypes.findings.annotating import annotate_in_place

            # Other tasks may still be running, and the log's reader needs a loop of its own.
            await to_thread.run_sync(lambda: annotate_in_place(path, is_new=True))
