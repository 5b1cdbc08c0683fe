"""`examgen preview`."""

from contextlib import suppress
from typing import Annotated

import typer
from typer import Option

from examgen.cli.options import Banks, Seed, Solvers, questions_argument
from examgen.cli.output import show_note, show_notes


def preview(
    source: Annotated[
        str,
        questions_argument("A question by file or id, or an exam file."),
    ],
    seed: Seed = None,
    port: Annotated[
        int | None,
        Option(metavar="P", min=0, max=65535, help="The port to listen on; by default a free one."),
    ] = None,
    no_open: Annotated[bool, Option("--no-open", help="Only print the address.")] = False,
    bank: Banks = None,
    solvers: Solvers = None,
) -> None:
    """Show a question or exam in the browser as you edit it.

    Example: examgen preview gda/identity-covariance
    """
    import webbrowser
    from threading import Thread

    from examgen.workflows.authoring.preview import Preview
    from examgen.workflows.authoring.preview_server import PreviewServer

    with (
        suppress(KeyboardInterrupt),
        PreviewServer(Preview(source, seed=seed, bank=bank, solvers=solvers), port or 0) as server,
    ):
        typer.echo(server.url)
        show_note(f"Showing {source} as you save it. Ctrl-C stops.")
        if not no_open:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[server.single_use_url()], daemon=True).start()
        show_notes(server.preview.page().problems)
        server.serve_forever()
