def test_it(served):
    assert served.client.get("/static/app/shell.js").status_code == 200
    r = served.client.get("/nope")
    assert r.status_code == 404 and "no such page" in r.text
    import httpx

    r = httpx.get(served.address, trust_env=False)
    print(r.text)
    assert r.status_code == 401
