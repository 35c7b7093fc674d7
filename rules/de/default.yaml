language: de
extends: symbolic
