from sheets.reference.links import reference_url

GLOBALS = {"reference_url": reference_url}
