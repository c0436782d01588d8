"""`init` and `cache`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from subjectivity.cli.options import Encoding, SetParams
from subjectivity.cli.output import show_table
from subjectivity.errors import UserError

app = typer.Typer()
caches = typer.Typer(help="Show the caches, or clear them.")


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(help="A new folder.")],
    data: Annotated[
        Path | None, typer.Option(help="Your table of labelled sentences, or a folder of them.")
    ] = None,
    settings: SetParams = None,
    encoding: Encoding = None,
    upgrade: Annotated[
        bool, typer.Option("--upgrade", help="Bring an existing project up to this release.")
    ] = False,
) -> None:
    """Make a DVC project that is ready to run, on your data or else on the starter corpus."""
    from subjectivity.corpus.audit import audit
    from subjectivity.experiments import scaffold
    from subjectivity.experiments import upgrade as upgrading
    from subjectivity.experiments.recipes import nested_settings

    if upgrade:
        if data or settings or encoding:
            raise UserError("--upgrade keeps the project's data and params, and takes no others.")
        upgrading.upgrade(folder)
        print("Upgraded the project. Look at its `git diff`, then run `dvc repro` and commit.")
        return
    settings = [*(settings or []), *([f"data.encoding='{encoding}'"] if encoding else [])]
    show_table(audit(scaffold.create(folder, data, nested_settings(settings))))
    if data:
        print(f"A copy of the corpus is in {folder / scaffold.OWN_DATA}, and in the project's git.")
    print(f"The project is ready. Next: cd {shlex.quote(str(folder))} && dvc repro")


@caches.callback(invoke_without_command=True)
def show(context: typer.Context) -> None:
    """Show the caches, or clear them."""
    from subjectivity.cache.blobs import size_limit
    from subjectivity.cache.folders import KINDS, cache_folder, folder_size

    if context.invoked_subcommand is None:
        print(f"The caches are in {cache_folder('')}.")
        for kind, content in KINDS.items():
            print(f"{kind:12}{folder_size(cache_folder(kind)) / 1e6:10,.1f} MB  {content}")
        print(f"Activations and checkpoints are each held to {size_limit() / 1e9:g} GB.")


@caches.command()
def clear(
    kinds: Annotated[
        list[str] | None, typer.Argument(help="Default: all that cost only time to get again.")
    ] = None,
) -> None:
    """Empty caches. Responses, which were paid for, go only if you name them."""
    import shutil

    from subjectivity.cache.folders import IRREPLACEABLE, KINDS, cache_folder, folder_size

    if unknown := set(kinds or []) - set(KINDS):
        raise UserError(f"There is no cache {min(unknown)}. The caches are {', '.join(KINDS)}.")
    for kind in kinds or [kind for kind in KINDS if kind not in IRREPLACEABLE]:
        size = folder_size(cache_folder(kind))
        shutil.rmtree(cache_folder(kind))
        print(f"Cleared {size / 1e6:,.1f} MB of {kind}.")
