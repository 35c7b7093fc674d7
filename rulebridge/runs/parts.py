from rulebridge.runs.shard_result import ShardResult, Source

__all__ = ["ShardResult", "Source"]
