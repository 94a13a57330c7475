"""Crashes and load, against a server that each test starts for itself on loopback."""

import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from neologize.cli.main import run
from neologize.store import projects, studies
from neologize.store.database import Database

RATERS, RATINGS = 50, 40
UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # The default one is slow to load 50 times.


def connect(address):
    return httpx.Client(base_url=address, timeout=120, trust_env=False, verify=UNUSED_TLS)


def answer_of(rater, number):
    return [1 + rater % 5, 1 + number % 5, 1 + (rater + number) % 5]


def test_what_was_acknowledged_survives_kill_9(start_server, new_study):
    process, address = start_server()
    with connect(address) as owner:
        invitation = new_study(owner, words=500)["invitation"]
        token = owner.post(f"/api/join/{invitation}").json()["token"]
        owner.post("/api/projects", json={"name": "p"})
    rated, kept = [], []
    under_way = threading.Semaphore(0)

    def send(acknowledged, request):
        with connect(address) as client, suppress(httpx.TransportError):
            for number in range(1, 501):
                path, body = request(number)
                client.put(path, json=body).raise_for_status()
                acknowledged.append(number)
                if number == 20:
                    under_way.release()

    with ThreadPoolExecutor() as pool:
        sending = [
            pool.submit(send, rated, lambda n: (f"/api/rate/{token}/{n}", {"answer": [1, 2, 3]})),
            pool.submit(send, kept, lambda n: ("/api/projects/1/choices", {"word": f"w{n}"})),
        ]
        assert all(under_way.acquire(timeout=60) for _ in sending)
        process.kill()
        process.wait()
    assert not any(each.exception() for each in sending)
    with connect(start_server()[1]) as client:
        assert client.get(f"/api/rate/{token}").json()["number"] > max(rated)
    with Database() as db:
        assert {task.number for task in studies.answered_tasks(db, 1)} >= set(rated)
        assert {choice.word for choice in projects.list_choices(db, 1)} >= {f"w{n}" for n in kept}


def test_fifty_raters_at_once_lose_nothing_while_coin_runs(start_server, new_study):
    _, address = start_server()
    with connect(address) as owner:
        invitation = new_study(owner, words=RATINGS)["invitation"]
    together = threading.Barrier(RATERS + 1, timeout=120)

    def rate(rater):
        with connect(address) as client:
            token = client.post(f"/api/join/{invitation}").json()["token"]
            together.wait()
            for number in (*range(1, RATINGS + 1), 1):
                body = {"answer": answer_of(rater, number)}
                client.put(f"/api/rate/{token}/{number}", json=body).raise_for_status()
        return token

    with ThreadPoolExecutor(RATERS) as pool, connect(address) as owner:
        rating = pool.map(rate, range(RATERS))
        together.wait()
        coined = owner.post("/api/coin", json={"text": "a robot that waters the garden"})
        tokens = list(rating)
    assert coined.json()["results"]
    with Database() as db:
        raters = {rater.id: tokens.index(rater.token) for rater in studies.list_raters(db, 1)}
        tasks = studies.answered_tasks(db, 1)
    assert len(tasks) == RATERS * RATINGS
    assert all(task.answer == answer_of(raters[task.rater], task.number) for task in tasks)


def test_study_serve_prints_the_raters_link(start_server, client, new_study, capsys):
    study = new_study(client)
    _, link = start_server("study", "serve", "1")
    assert link.endswith(f"/join/{study['invitation']}")
    with connect(link) as rater:
        assert rater.get(link.replace("/join/", "/api/join/")).json()["design"] == "likert"
    assert run(["serve", "--port", str(httpx.URL(link).port)]) == 2
    assert "give another --port" in capsys.readouterr().err


def test_the_server_starts_without_standard_output(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets: started.extend(sockets))
    monkeypatch.setattr("sys.stdout", None)
    assert run(["serve", "--port", "0", "--db", str(tmp_path / "w.sqlite")]) == 0
    assert len(started) == 1
