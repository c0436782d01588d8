"""Link the files of backbones that are folders, so that DVC notices when they change."""

from subjectivity.cache.hub import link_folders
from subjectivity.pipeline import paths
from subjectivity.pipeline.params import load_params

params = load_params()
link_folders(
    [job.model.backbone for job in params.jobs() if job.model.has_backbone], paths.BACKBONES
)
