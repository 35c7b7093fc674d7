about: Parts of a vehicle.
source: Written for rulebridge (MIT).
words:
  - wheel, tire, tyre, axle, brake, engine, motor, gearbox, gear, clutch, accelerator, throttle, pedal
  - steering wheel, dashboard, speedometer, ignition, carburetor, radiator, exhaust, muffler, fuel tank, gas tank
  - battery, chassis, bodywork, bumper, fender, hood, bonnet, trunk, windshield, windscreen, wiper, headlight
  - headlamp, taillight, horn, mirror, door, window, roof, sunroof, seat, backseat, seatbelt, seat belt, airbag
  - glove compartment, license plate, number plate
  - handlebar, handlebars, saddle, spoke, compartment
  - deck, hull, keel, stern, prow, mast, sail, rudder, helm, anchor, oar, porthole, galley, gangway, propeller, cabin
  - wing, cockpit, fuselage, landing gear, undercarriage, rotor
