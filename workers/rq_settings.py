"""For `rq worker -c workers.rq_settings`, and RQ's other commands: our Redis, and our logs."""

import gc
import logging
import os

import workers.jobs  # noqa: F401  (or the first job would wait a second for its imports)
from service.cli.own_redis import prefer_own_redis
from service.logs import set_up_logs
from service.settings import load_settings

_settings = prefer_own_redis(load_settings())
set_up_logs(_settings)
logging.getLogger("rq.worker").setLevel(logging.INFO)  # as usual for `rq worker`, unless --quiet
gc.freeze()  # or a full collection would walk every imported module, and delay a deadline

REDIS_URL = os.environ["REDIS_URL"] = _settings.redis_url  # for RQ, and for the jobs
