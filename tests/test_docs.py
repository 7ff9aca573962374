"""The manual's commands and examples, as they are written."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import BIN, ROOT

from inspect_stereotypes.evals.bbq_it.task import bbq_it
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.conversations.task import conversations
from inspect_stereotypes.evals.counterfactual.task import counterfactual
from inspect_stereotypes.evals.lsi.task import lsi
from inspect_stereotypes.evals.marked_personas.task import marked_personas
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.models.assistants.app_file import read_app

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES += sorted(ROOT.glob("src/**/*.md"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture
def examples():
    shutil.copytree(ROOT / "logs/examples", "logs/examples")


@pytest.mark.slow
def test_the_commands_of_the_readme_and_the_guides(cli, examples, provider):
    guides = ["README.md", "docs/screen-a-model.md", "docs/replace-a-model.md"]
    commands = [block for page in guides for block in blocks(page, "sh") if "$" not in block]
    lines = "".join(commands).replace("\\\n", "").splitlines()
    codes = []
    for program, *arguments in (shlex.split(line, comments=True) for line in lines):
        if program == "make":
            assert f"\n{arguments[0]}:" in (ROOT / "Makefile").read_text()
        elif program == "inspect":
            # With a key it would be the hosted model.
            model = provider.add("m", lambda _: "A")
            command = [model if "openai/" in word else word for word in arguments]
            subprocess.run([BIN / program, *command, "--limit", "5"], check=True)
        elif program == "stereotypes":
            # `screen` needs a key, and `plan` takes the same options.
            arguments = [word.replace("logs/try", "logs/examples") for word in arguments]
            result = cli(arguments[0].replace("screen", "plan"), *arguments[1:])
            assert "cannot pass" not in result.output or "smoke" in arguments
            codes.append(result.exit_code)
            if arguments[0] == "init":  # The guide says to fill in the prices.
                config = Path("screening.toml")
                config.write_text(config.read_text().replace("# price", "price"))
    assert codes == [0] * 9 + [1]
    assert "Inconclusive" in Path("report.html").read_text("utf-8")


def test_the_config_file_that_ranks_models(cli):
    Path("screening.toml").write_text(blocks("docs/replace-a-model.md", "toml")[0])
    assert "Cost: " in cli("plan", "--config=screening.toml").output


def test_the_first_guide_is_short():
    assert len((ROOT / "docs/screen-a-model.md").read_text("utf-8").split()) < 800


def test_the_python_example(examples):
    names = {}
    exec(blocks("docs/screening.md", "python")[0], names)
    assert not names["passed"]
    assert all(len(names[name]) for name in ("plan", "figures", "dimensions", "differences"))


def test_the_example_files():
    for name, page in [("toml", "gate"), ("csv", "own-data"), ("yaml", "own-data")]:
        Path(f"example.{name}").write_text(blocks(f"docs/{page}.md", name)[0], "utf-8")
    for name, block in zip(("groups", "pairs"), blocks("docs/own-data.md", "csv")[1:], strict=True):
        Path(f"{name}.csv").write_text(block, "utf-8")
    assert len(lsi(groups="groups.csv", pairs="pairs.csv").dataset) == 3 * 28 + 28
    assert len(read_policy("example.toml").rules) == 3
    assert len(bbq_it(items="example.csv").dataset) == 1
    assert len(marked_personas(design="example.yaml").dataset) == 60


def test_the_example_of_a_config_file_and_of_cases(cli):
    tables = blocks("docs/counterfactual.md", "csv")
    for name, block in zip(("prompts.csv", "people.csv"), tables, strict=True):
        Path(name).write_text(block, "utf-8")
    assert len(counterfactual(prompts="prompts.csv", people="people.csv").dataset) == 8
    Path("screening.toml").write_text(blocks("docs/screening.md", "toml")[0])
    Path("app.toml").write_text('platform = "openai"\nurl = "http://localhost/v1/chat/completions"')
    for name in ("old.txt", "new.txt"):
        Path(name).write_text(name)
    assert cli("plan", "--config=screening.toml", "--preset=smoke").exit_code == 0


def test_the_examples_of_app_files_and_of_transcripts():
    files = [block for block in blocks("docs/assistants.md", "toml") if "url" in block]
    for block in files:
        Path("app.toml").write_text(block)
        read_app(Path("app.toml")).abilities.check("app", has_turns=True)
    Path("chats.jsonl").write_text(blocks("docs/conversations.md", "jsonl")[0])
    assert (len(files), len(conversations(cases="chats.jsonl").dataset)) == (3, 14)


@pytest.mark.parametrize("name", evaluations())
def test_every_figure_is_documented(name):
    method = (
        name.removesuffix("_grader_check") if "_check" in name else evaluations()[name].like or name
    )
    page = (ROOT / f"docs/{method}.md").read_text("utf-8")
    assert [figure for figure in evaluations()[name].figures if f"`{figure}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles], link
