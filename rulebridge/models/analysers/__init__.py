from rulebridge.models import analyse

__all__ = ["analyse"]
