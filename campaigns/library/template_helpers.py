from campaigns.library.items import rulesets_of

GLOBALS = {"library_rulesets": rulesets_of}
