# A tied pride fight goes to the lion that was challenged.
extends: pride
options:
  tie: defender
