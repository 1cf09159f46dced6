"""A process's few connections to Redis."""

from concurrent.futures import ThreadPoolExecutor

from service.store.connections import WEB_CONNECTIONS, connect


def test_they_are_few_and_one_refused_write_moves_them_all_to_the_new_primary(redis_server):
    redis = connect(redis_server.url)
    with ThreadPoolExecutor(10) as threads:
        list(threads.map(lambda _: redis.blpop("nothing", 0.1), range(10)))
    assert redis_server.client.info()["connected_clients"] - 1 == WEB_CONNECTIONS

    redis_server.fail_over()
    redis.set("news", "fresh")

    connections = [redis.connection_pool.get_connection() for _ in range(WEB_CONNECTIONS)]
    for connection in connections:
        connection.send_command("GET", "news")
        assert connection.read_response() == b"fresh"
