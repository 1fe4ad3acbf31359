from servestatic.storage import CompressedManifestStaticFilesStorage

_CSS_URL = r"""(?P<matched>url\(['"]?(?P<url>.*?)["']?\))"""
# The semicolon tells an import from a JSDoc comment's, which may form a cycle.
_IMPORT = r"""(?P<matched>(?P<word>from|import) "(?P<url>\.[\w./-]+)";)"""


class ModuleStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed and compressed static files, with our ES modules' imports rewritten to match.

    Django's own patterns would also search megabytes of others' scripts, at every start.
    """

    patterns = (
        ("*.css", (_CSS_URL,)),
        ("frontend/*.js", ((_IMPORT, '%(word)s "%(url)s";'),)),
    )
