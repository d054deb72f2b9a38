"""Turns the command line into a plan, and registers the plugins that carry it out."""

from pathlib import Path

import pytest

from conformance.errors import InputError
from conformance.session.allure_view import AllureView
from conformance.session.collection import Collection
from conformance.session.execution import Execution
from conformance.session.recording import Recording
from conformance.session.summary import Summary
from conformance.session.target import Target
from conformance.suite.plan import Plan, Selection


def start(config: pytest.Config) -> None:
    try:
        target = Target(config)
        plan = Plan(_selection(config, target))
        plugins = [target, Collection(config, plan, target), Execution(config, plan, target)]
        if not hasattr(config, "workerinput") and not config.getoption("collectonly"):
            recording = Recording(config, plan, target)
            plugins += [recording, Summary(config, target, recording)]
        if config.getoption("allure_report_dir", None):
            plugins.append(AllureView(config, plan, target))
    except InputError as error:
        raise pytest.UsageError(str(error)) from None
    for plugin in plugins:
        config.pluginmanager.register(plugin)


def _selection(config: pytest.Config, target: Target) -> Selection:
    paths, case_ids = [], list(config.getoption("case"))
    for argument in config.args if config.args_source is pytest.Config.ArgsSource.ARGS else []:
        text, _, case_id = argument.partition("::")
        path = config.invocation_params.dir / text
        # A shipped case's node id names a file that is inside the wheel.
        if not case_id or path.exists():
            paths.append(Path(path))
        if case_id:
            case_ids.append(case_id)
    ops = [name for names in config.getoption("op") for name in names.split(",")]
    return Selection(
        target.socs, target.edition, config.getoption("level"), ops, paths, case_ids, config.getoption("huge")
    )
