"""`predigest doctor`."""

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, WorkspaceDir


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
    from predigest.doctor import examine

    statuses = set()
    for check in examine(workspace, model=model, base_url=base_url, no_model=no_model):
        typer.echo(check.model_dump_json() if as_json else f"{check.status:<8} {check.check:<10} {check.message}")
        statuses.add(check.status)
    if "error" in statuses:
        raise typer.Exit(Exit.COULD_NOT_RUN)
    if "warning" in statuses:
        raise typer.Exit(Exit.PARTLY_DONE)
