language: en
extends: symbolic
