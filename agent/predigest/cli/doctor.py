"""`predigest doctor`."""

import typer

from predigest import service
from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, WorkspaceDir
from predigest.cli.output import print_json, print_lines
from predigest.cli.progress import showing_progress


def command(
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Check the set-up and the endpoint. Says how to mend each fault.

    Writes nothing, and sends each model one small request. Exits with 2 on a fault that stops a run, and with 3 on a
    lesser one.
    """
    with showing_progress(only_on_a_terminal=True):
        diagnoses = service.doctor(workspace, model=model, base_url=base_url, no_model=no_model)
    if as_json:
        print_json(*diagnoses)
    else:
        print_lines(f"{found.status:<8} {found.check:<10} {found.message}" for found in diagnoses)
    statuses = {found.status for found in diagnoses}
    if "error" in statuses:
        raise typer.Exit(Exit.COULD_NOT_RUN)
    if "warning" in statuses:
        raise typer.Exit(Exit.PARTLY_DONE)
