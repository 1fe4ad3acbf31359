from servestatic.storage import CompressedManifestStaticFilesStorage


class ModuleStorage(CompressedManifestStaticFilesStorage):
    """Hashed and compressed static files, with the imports of ES modules rewritten to match."""

    support_js_module_import_aggregation = True
