from tests.evening import Evening


def urls(client):
    return [table["url"] for table in client.get("/recent-tables/").json()["tables"]]


def test_the_cookie_is_for_one_path_and_no_script(client, evening):
    cookies = client.get(evening.url).cookies.values()
    [cookie] = (one for one in cookies if evening.table.play_key in one.value)
    assert (cookie["path"], cookie["httponly"]) == ("/recent-tables/", True)
    assert cookie["max-age"] > 365 * 24 * 60 * 60


def test_a_watcher_is_led_back_to_the_watch_link_only(client, evening):
    client.get(evening.watch_url)
    assert urls(client) == [evening.watch_url]


def test_the_latest_eight_that_still_open_are_listed(client):
    opened = [Evening().url for _ in range(10)]
    for url in opened:
        client.get(url)
    client.post(f"{opened[-1]}delete/")
    client.cookies.load({"table-junk": "0"})
    assert urls(client) == opened[-2:1:-1]
