"""The RQ jobs that fire deadlines and send texts, and the processes that enqueue and run them."""
