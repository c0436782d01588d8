"""A data set on the Hugging Face Hub, which a corpus's card names at one commit."""

from pathlib import Path

from subjectivity.cache.digests import content_key
from subjectivity.cache.folders import cache_folder
from subjectivity.corpus.card import CARD, HubDataset
from subjectivity.corpus.folders import SplitFile
from subjectivity.corpus.naming import SPLITS, language_of, split_of
from subjectivity.errors import UserError
from subjectivity.files.outputs import whole


def hub_files(hub: HubDataset) -> list[SplitFile]:
    """A table for each split of each subset. A subset's name may give its language."""
    files = []
    for subset in hub.subsets or [""]:
        for path in sorted(_downloaded(hub, subset).iterdir()):
            name = Path(subset, path.name)
            origin = Path(hub.dataset, subset, path.stem).as_posix()
            if not (split := split_of(name)):
                raise UserError(
                    f"{origin}: the name does not say which of {', '.join(SPLITS)} this is. Use "
                    "save_to_disk on the splits that you want, and make that folder the corpus."
                )
            files.append(
                SplitFile(path=path, origin=origin, split=split, language=language_of(name))
            )
    return files


def _downloaded(hub: HubDataset, subset: str) -> Path:
    """A folder with each split as Parquet. A commit never changes, so it is fetched once."""
    folder = cache_folder("downloads") / content_key(hub.dataset, hub.revision, subset)[:16]
    if folder.exists():
        return folder
    import datasets

    try:
        splits = datasets.load_dataset(hub.dataset, subset or None, revision=hub.revision)
    except Exception as error:  # the network, the Hub and each file format have their own
        raise UserError(
            f"datasets could not load {hub.dataset} at {hub.revision}: {error}\nCheck hub in "
            f"{CARD}. A private or gated data set needs a token, in HF_TOKEN. Without internet, "
            "make a copy with save_to_disk elsewhere, and use that folder as the corpus."
        ) from error
    with whole(folder) as staged:
        staged.mkdir()
        for split, rows in splits.items():
            rows.to_parquet(staged / f"{split}.parquet")
    return folder
