from config.bundles import joined_url

GLOBALS = {"joined_url": joined_url}
