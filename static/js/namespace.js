// The scripts are joined in the order of config/bundles.py. Each leaves here what later ones use.
window.Stepdice = {};
