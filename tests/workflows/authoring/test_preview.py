import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlsplit

import pytest
from support.commands import problems_of
from support.practice import EVERY_TYPE, FIXED, WIDE_DRAW

import examgen
from examgen import Preview, PreviewServer


@contextmanager
def serving(preview):
    with PreviewServer(preview) as server:
        Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield server
        finally:
            server.shutdown()


def get(url, path=None, **headers):
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
        connection.request("GET", path or urlsplit(url).path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def save_by_renaming(path, text):
    path.with_suffix(".tmp").write_text(text, encoding="utf-8")
    path.with_suffix(".tmp").replace(path)


def test_it_shows_the_first_paper_of_the_seed(write):
    path = write(WIDE_DRAW)
    n = examgen.generate(path, seed=7).variants[0].questions[0].given["n"]
    assert f"item-{n}" in Preview(path, seed=7).page().html
    assert f"item-{n}" not in Preview(path, seed=7).page("8").html


def test_an_exam_shows_one_whole_paper(write):
    write(EVERY_TYPE)
    exam = "title: Final\ninstructions: Be brief.\nsections: [{title: Basics, questions: [question.yaml]}]"
    html = Preview(write(exam, "exam.yaml")).page().html
    assert all(text in html for text in ("<h1>Final", "Be brief.", "<h2>Basics", "THE WORKING"))


def test_a_calculation_without_text_shows_its_solution(write):
    text = "solver: gamma-exponential\ngiven: {prior_shape: 2, prior_rate: 1, times: [1, 2, 4]}"
    page = Preview(write(text)).page()
    assert not page.problems and "0.625" in page.html


def test_it_follows_every_file_that_is_used_even_if_missing(write):
    preview = Preview(write("questions: [own/q.yaml]", "exam.yaml"))
    assert "no file 'own/q.yaml'" in preview.page().problems[0].message
    write("given: {xs: data/x.csv}\ntext: Add << xs >>.\ntype: numeric\nanswer: sum(xs)", "own/q.yaml")
    assert "no file 'data/x.csv'" in preview.page().problems[0].message
    data = write("x\n400\n21", "own/data/x.csv")
    assert "421" in (page := preview.page()).html
    write("unused", "own/notes.txt")
    assert preview.page() is page
    save_by_renaming(data, "x\n500\n37")
    assert "537" in preview.page().html


def test_a_fault_shows_its_line_as_text(write):
    path = write(FIXED.replace("2 * n", "2 * <b>"))
    html = Preview(path).page().html
    assert f"{path}:4:" in html and "answer: 2 * &lt;b&gt;" in html


@pytest.mark.parametrize("source", ["missing.yaml", "gda/missing"])
def test_what_does_not_exist_is_refused_at_once(source):
    assert "there is no" in problems_of(Preview, source)[0][1]


def test_it_serves_only_the_preview_and_only_to_this_computer(write):
    path = write(FIXED)
    with serving(Preview(path)) as server:
        host, port = server.socket.getsockname()
        assert host == "127.0.0.1"
        assert "twenty-one" in get(server.url, Host=f"localhost:{port}")[1]
        for other in ("/question.yaml", "/../question.yaml", path.as_posix()):
            assert get(server.url, other)[0] == 404
        for name in (f"example.invalid:{port}", f"localhost.example.invalid:{port}", ""):
            status, text = get(server.url, Host=name)
            assert status == 403 and "twenty-one" not in text and server.secret_path not in text
        assert "cannot be used" in problems_of(PreviewServer, server.preview, port)[0][1]


def test_the_page_needs_the_secret_of_this_run(write):
    preview = Preview(write(FIXED))
    with serving(preview) as server, serving(preview) as other:
        for path in ("/", "/?seed=1", server.secret_path[:-2] + "/", other.secret_path):
            status, text = get(server.url, path)
            assert status == 404 and "twenty-one" not in text and server.secret_path not in text


def test_the_address_for_the_browser_works_once(write):
    with serving(Preview(write(FIXED))) as server:
        url = server.single_use_url()
        assert server.secret_path not in url
        assert [get(url)[0], get(url)[0]] == [303, 404]


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_the_command_prints_its_address_and_stops_on_ctrl_c(write):
    command = [sys.executable, "-m", "examgen", "preview", write(FIXED), "--no-open"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "twenty-one" in get(process.stdout.readline().strip())[1]
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=30)[1] and process.returncode == 0
        finally:
            process.kill()


def test_editing_in_a_browser(write, browser):
    from selenium.webdriver.support.wait import WebDriverWait

    def text():
        return browser.execute_script("return document.body.innerText")

    def wait_until(condition):
        WebDriverWait(browser, 30, poll_frequency=0.05).until(lambda _: condition(text()))

    def position():
        return browser.execute_script("return scrollY")

    long = WIDE_DRAW.lstrip() + "solution: |\n" + "  A line of working.\n\n" * 100
    path = write(long)
    with serving(Preview(path, seed="first")) as server:
        browser.get(server.single_use_url())
        item = text()[text().index("item-") :][:11]
        browser.execute_script("scrollTo(0, 900)")

        save_by_renaming(path, long.replace("double", "twofold"))
        wait_until(lambda shown: "twofold" in shown)
        assert item in text() and position() == 900

        save_by_renaming(path, long.replace("2 * n", "2 * m"))
        wait_until(lambda shown: f"{path}:5:" in shown)
        path.write_text(long, encoding="utf-8")
        wait_until(lambda shown: "double" in shown and f"{path}:" not in shown)
        assert item in text() and position() == 900

        browser.find_element("id", "another").click()
        wait_until(lambda shown: item not in shown)
        assert len(browser.find_element("name", "seed").get_property("value")) == 32
        browser.back()
        wait_until(lambda shown: item in shown)
        assert browser.find_element("name", "seed").get_property("value") == "first"
    wait_until(lambda shown: "has stopped" in shown)
