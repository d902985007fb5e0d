import json
import os
import pty
import signal
import subprocess
import sys
import time

import pytest

from predigest.llm.connect import connect
from predigest.models.settings import Settings
from tests.endpoint import completion, error, prompt_of, reply_name
from tests.team import approving, confirming, id_of, name_of, paper, repairs, stray

RESULT = f"{name_of(1)} reaches 1.5× the decode throughput of Quillback."
TRUE = RESULT.replace("reaches", "attains")
FALSE = TRUE.replace("1.5×", "9.5×")
METHOD = f"{name_of(1)} pools the tokens of the KV cache."


def sentence(text, evidence=(2,), *, item=1, lines=()):
    return {"item": item, "evidence": list(evidence), "lines": list(lines), "text": text}


def answer(*sentences, complete=True):
    return {"action": {"tool": "answer", "sentences": list(sentences), "complete": complete}}


@pytest.fixture
def answers(team, endpoint):
    """What the model replies in turn, the last for ever. The model pass confirms whatever code lets through."""
    team.note(2, paper(1), stray(2))
    team.run(2)
    replies = []

    def respond(body):
        if reply_name(body) == "Rulings":
            return confirming(body)
        return replies.pop(0) if len(replies) > 1 else replies[0]

    endpoint.respond = respond
    return replies


@pytest.fixture
def ask(explain, endpoint):
    def ask(question, ref="1"):
        models = connect(Settings(), model="scripted", base_url=endpoint.url, cache_dir=None)
        return explain(ref, question=question, models=models).answer

    return ask


def steps(endpoint):
    return [body for body in endpoint.requests if reply_name(body) == "AnsweringStep"]


def test_an_answer_cites_notes_and_the_document_after_a_look_up(answers, ask, endpoint):
    answers += [
        {"action": {"tool": "look_up", "name": "Pipitree"}},
        answer(sentence(TRUE), sentence("Pipitree drafts a token tree.", (), item=None, lines=[10])),
    ]
    reply = ask("How fast is it, and what is Pipitree?")
    assert "L10 (S2) Pipitree" in steps(endpoint)[1]["messages"][-1]["content"]
    cited = [(citation.path, citation.line) for said in reply.sentences for citation in said.citations]
    assert cited == [("inbox/radar/2026-11-02-notes.md", 7), ("organized/knowledge/inference.md", 10)]
    assert (reply.complete, reply.withheld) == (True, 0)


def test_a_wrong_sentence_is_repaired_once(answers, ask, endpoint):
    answers += [answer(sentence(FALSE)), repairs(TRUE)]
    assert [said.text for said in ask("How fast?").sentences] == [TRUE]
    assert "9.5×" in endpoint.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize("bad", [sentence(FALSE), sentence(TRUE, [99]), sentence(TRUE, item=7)])
def test_what_fails_again_is_withheld_and_counted(answers, ask, endpoint, bad):
    answers += [answer(sentence(METHOD, [1]), bad), repairs(FALSE)]
    reply = ask("How does it work?")
    assert ([said.text for said in reply.sentences], reply.withheld, len(steps(endpoint))) == ([METHOD], 1, 1)


def test_the_model_pass_can_withhold_too_and_that_is_not_the_sources_silence(answers, endpoint, predigest):
    said = answer(sentence(f"{name_of(1)} is easy to deploy."))
    endpoint.respond = lambda body: confirming(body, "not-entailed") if reply_name(body) == "Rulings" else said
    shown = predigest("explain", "1", "Is it easy?", *endpoint.options).stdout
    assert "no answer that passed verification" in shown
    assert "easy to deploy" not in shown


def test_a_verifier_that_fails_the_controls_gives_no_answer(answers, endpoint, predigest):
    endpoint.respond = lambda body: approving(body) if reply_name(body) == "Rulings" else answer(sentence(TRUE))
    done = predigest("explain", "1", "How fast?", *endpoint.options)
    assert "control claims wrong" in done.stdout + done.stderr
    assert TRUE not in done.stdout


def test_when_the_sources_do_not_say_it_says_so_in_the_questions_language(answers, endpoint, predigest):
    answers.append(answer(complete=False))
    assert "The sources do not say." in predigest("explain", "1", "Who", "wrote", "it?", *endpoint.options).stdout
    assert "来源中没有说明。" in predigest("explain", "1", "作者是谁？", *endpoint.options).stdout
    assert "in Chinese: 作者是谁？" in prompt_of(endpoint.requests[-1])


def test_the_recorded_quotes_serve_when_the_note_is_gone(answers, ask, team, endpoint):
    (team.root / "inbox/radar/2026-11-02-notes.md").unlink()
    answers.append(answer(sentence(TRUE, [1])))
    (citation,) = ask("How fast?").sentences[0].citations
    assert (citation.quote, citation.line, citation.state) == (RESULT, 7, "gone")


def test_an_item_in_no_brief_can_be_asked_about(answers, ask):
    answers.append(answer(sentence("Burrows are counted by drone each June.", [1])))
    assert ask("How?", id_of(2)).sentences[0].citations[0].quote == "We count burrows by drone each June."


def test_an_entry_of_the_document_can_be_asked_about(answers, ask, endpoint):
    answers.append(answer(sentence("Pipitree drafts a token tree.", (), item=None, lines=[10])))
    assert len(ask("How?", "Pipitree").sentences) == 1
    assert "L10 (S2) Pipitree" in steps(endpoint)[0]["messages"][1]["content"]


def test_what_nothing_mentions_costs_no_request(answers, ask, endpoint):
    assert ask("How?", "Zebra").sentences == ()
    assert endpoint.requests == []


def test_a_question_without_a_model_gives_the_case_and_a_notice(answers, predigest):
    done = predigest("explain", "1", "How fast?")
    assert (done.returncode, "Why it is new" in done.stdout, "--model" in done.stderr) == (0, True, True)


def test_an_unreachable_model_gives_the_case_and_the_reason(answers, endpoint, predigest):
    answers.append(error(401, "bad key"))
    done = predigest("explain", "1", "How fast?", *endpoint.options)
    assert (done.returncode, "Why it is new" in done.stdout, "401" in done.stderr) == (3, True, True)


def test_a_chat_outlives_a_failed_turn_and_remembers_only_what_passed(answers, endpoint, predigest):
    mixed = answer(sentence(METHOD, [1]), sentence(FALSE))
    answers += [mixed, repairs(FALSE), error(401), answer(sentence(TRUE))]
    done = predigest("explain", "1", "How?", "--chat", "--json", *endpoint.options, stdin="Lost?\n\nFast?\nexit\nNo?\n")
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert [turn["answer"] and turn["answer"]["question"] for turn in turns] == ["How?", None, "Fast?"]
    last = prompt_of(steps(endpoint)[-1])
    assert (METHOD in last, FALSE in last, "Lost?" in last, done.returncode) == (True, False, False, 3)


def test_old_turns_are_dropped_whole_when_the_context_fills(answers, team, endpoint, predigest):
    team.append("predigest.toml", "[model]\ncontext_tokens = 8000\nmax_output_tokens = 1000\n")
    answers.append(answer(sentence(TRUE)))
    questions = "".join(f"Turn {n}: {'how fast ' * 150}\n" for n in range(8))
    assert predigest("explain", "1", "--chat", *endpoint.options, stdin=questions).returncode == 0
    messages = steps(endpoint)[-1]["messages"][1:]
    assert 3 <= len(messages) < 15
    assert [message["role"] for message in messages] == ["user", "assistant"] * (len(messages) // 2) + ["user"]
    assert RESULT in messages[0]["content"]
    assert "Turn 0" not in messages[0]["content"]


def test_each_question_has_the_limits_to_itself(answers, team, endpoint, predigest):
    team.append("predigest.toml", "[limits]\ntokens = 20000\n")
    answers.append(completion(answer(complete=False), usage=(19000, 900)))
    done = predigest("explain", "1", "--chat", *endpoint.options, stdin="Who?\nWhen?\n")
    assert (done.returncode, done.stdout.count("The sources do not say.")) == (0, 2)


@pytest.mark.parametrize("farewell", [b"\x04", b"exit\n", None])
def test_a_chat_in_a_terminal_ends_cleanly(answers, team, endpoint, farewell):
    """None stands for Ctrl-C."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "predigest", "explain", "1", "--chat", *endpoint.options]
    with subprocess.Popen(command, cwd=team.root, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        try:
            screen = b""
            while not screen.endswith(b"> "):
                screen += os.read(ours, 4096)
            time.sleep(0.1)  # The prompt is out a moment before readline waits for keys and signals.
            if farewell:
                os.write(ours, farewell)
            else:
                process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
        finally:
            process.kill()
            os.close(ours)
