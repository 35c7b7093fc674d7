about: Parts of a human or animal body.
source: >-
  Written for rulebridge (MIT). The recipes draw on Open English WordNet (CC BY 4.0), which derives from Princeton
  WordNet (WordNet License).
words:
  - head, face, forehead, brow, eyebrow, eye, eyelid, eyelash, ear, nose, nostril, cheek, mouth, lip, tongue, tooth
  - jaw, chin, beard, moustache, mustache, hair, scalp, skull, neck, throat
  - shoulder, arm, armpit, elbow, forearm, wrist, hand, palm, fist, finger, fingertip, fingernail, thumb, knuckle
  - chest, breast, bosom, torso, waist, belly, stomach, abdomen, navel, hip, buttock, lap, spine, rib, pelvis
  - limb, leg, thigh, knee, shin, ankle, foot, heel, toe, toenail, skin, flesh, bone, skeleton, muscle, tendon, nerve
  - vein, artery, blood, brain, heart, lung, liver, kidney, intestine, bowel, bladder, womb, uterus, pancreas, spleen
  - tail, paw, claw, hoof, wing, beak, feather, fur, mane, snout, muzzle, fin, gill, tusk, antler, whisker, tentacle
except:
  - hooks, ruff, trotter
wordnet:
  - hyponyms of external body part and internal organ, usual senses only, lower case only
