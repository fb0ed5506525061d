Version 1 of Approximate Metric Units by Graham Nelson begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Physical quantities in SI units, as whole numbers of small steps."

Use authorial modesty.

Section 1 - Quantities

Length is a kind of value.
1m (in metric units, in m) or 1 meter (in meters, singular) or 2 meters (in meters, plural) or 1 metre (in metres, singular) or 2 metres (in metres, plural) specifies a length scaled at 1000.
1mm (in metric units, in mm) or 1 millimeter (in millimeters, singular) or 2 millimeters (in millimeters, plural) or 1 millimetre (in millimetres, singular) or 2 millimetres (in millimetres, plural) specifies a length scaled down by 1000.
1cm (in metric units, in cm) or 1 centimeter (in centimeters, singular) or 2 centimeters (in centimeters, plural) or 1 centimetre (in centimetres, singular) or 2 centimetres (in centimetres, plural) specifies a length scaled down by 100.
1km (in metric units, in km) or 1 kilometer (in kilometers, singular) or 2 kilometers (in kilometers, plural) or 1 kilometre (in kilometres, singular) or 2 kilometres (in kilometres, plural) specifies a length scaled up by 1000.

Mass is a kind of value.
1kg (in metric units, in kg) or 1 kilogram (in kilograms, singular) or 2 kilograms (in kilograms, plural) specifies a mass scaled at 1000.
1g (in metric units, in g) or 1 gram (in grams, singular) or 2 grams (in grams, plural) specifies a mass scaled down by 1000.
1 tonne (in metric units, in tonnes, singular) or 2 tonnes (in metric units, in tonnes, plural) specifies a mass scaled up by 1000.

Elapsed time is a kind of value.
1s (in metric units, in s) or 1 second (in seconds, singular) or 2 seconds (in seconds, plural) specifies an elapsed time scaled at 100.
1 min (in metric units, in min) specifies an elapsed time scaled up by 60.
1 hr (in metric units, in hr) specifies an elapsed time scaled up by 3600.
1 day (in metric units, in days, singular) or 2 days (in metric units, in days, plural) specifies an elapsed time scaled up by 86400.
1 week (in metric units, in weeks, singular) or 2 weeks (in metric units, in weeks, plural) specifies an elapsed time scaled up by 604800.

Electric current is a kind of value.
1A (in metric units, in A) or 1 amp (in amps, singular) or 2 amps (in amps, plural) specifies an electric current scaled at 1000.
1mA (in metric units, in mA) or 1 milliamp (in milliamps, singular) or 2 milliamps (in milliamps, plural) specifies an electric current scaled down by 1000.

Temperature is a kind of value.
1C (in metric units, in C) or 1 degree centigrade (in degrees centigrade, singular) or 2 degrees centigrade (in degrees centigrade, plural) or 1 degree Celsius (in degrees Celsius, singular) or 2 degrees Celsius (in degrees Celsius, plural) specifies a temperature scaled at 1000.

Luminosity is a kind of value.
1 cd (in metric units, in cd) or 1 candela (in candelas, singular) or 2 candelas (in candelas, plural) specifies a luminosity scaled at 1000.

Angle is a kind of value.
1 deg (in metric units, in deg) or 1 degree (in degrees, singular) or 2 degrees (in degrees, plural) specifies an angle scaled at 3600.
1 arcmin (in metric units, in arcmin) or 1 arc-minute (in arc-minutes, singular) or 2 arc-minutes (in arc-minutes, plural) specifies an angle scaled down by 60.
1 arcsec (in metric units, in arcsec) or 1 arc-second (in arc-seconds, singular) or 2 arc-seconds (in arc-seconds, plural) specifies an angle scaled down by 3600.

Frequency is a kind of value.
1 Hz (in metric units, in Hz) or 1 Hertz (in Hertz) specifies a frequency scaled at 1000.
1 mHz (in metric units, in mHz) or 1 millihertz (in millihertz) specifies a frequency scaled down by 1000.
1 kHz (in metric units, in kHz) or 1 kilohertz (in kilohertz) specifies a frequency scaled up by 1000.

Force is a kind of value.
1N (in metric units, in N) or 1 Newton (in Newtons, singular) or 2 Newtons (in Newtons, plural) specifies a force scaled at 1000.
1kN (in metric units, in kN) or 1 kilonewton (in kilonewtons, singular) or 2 kilonewtons (in kilonewtons, plural) specifies a force scaled up by 1000.

Energy is a kind of value.
1J (in metric units, in J) or 1 Joule (in Joules, singular) or 2 Joules (in Joules, plural) specifies an energy scaled at 1000.
1mJ (in metric units, in mJ) or 1 millijoule (in millijoules, singular) or 2 millijoules (in millijoules, plural) specifies an energy scaled down by 1000.
1kJ (in metric units, in kJ) or 1 kilojoule (in kilojoules, singular) or 2 kilojoules (in kilojoules, plural) specifies an energy scaled up by 1000.

Pressure is a kind of value.
1Pa (in metric units, in Pa) or 1 Pascal (in Pascals, singular) or 2 Pascals (in Pascals, plural) specifies a pressure.
1kPa (in metric units, in kPa) or 1 kilopascal (in kilopascals, singular) or 2 kilopascals (in kilopascals, plural) specifies a pressure scaled up by 1000.
1MPa (in metric units, in MPa) or 1 megapascal (in megapascals, singular) or 2 megapascals (in megapascals, plural) specifies a pressure scaled up by 1000000.

Power is a kind of value.
1W (in metric units, in W) or 1 Watt (in Watts, singular) or 2 Watts (in Watts, plural) specifies a power scaled at 1000.
1mW (in metric units, in mW) or 1 milliwatt (in milliwatts, singular) or 2 milliwatts (in milliwatts, plural) specifies a power scaled down by 1000.
1kW (in metric units, in kW) or 1 kilowatt (in kilowatts, singular) or 2 kilowatts (in kilowatts, plural) specifies a power scaled up by 1000.

Electric charge is a kind of value.
1 C (in metric units, in C) or 1 Coulomb (in Coulombs, singular) or 2 Coulombs (in Coulombs, plural) specifies an electric charge scaled at 1000.
1 kC (in metric units, in kC) or 1 kilocoulomb (in kilocoulombs, singular) or 2 kilocoulombs (in kilocoulombs, plural) specifies an electric charge scaled up by 1000.

Voltage is a kind of value.
1V (in metric units, in V) or 1 volt (in volts, singular) or 2 volts (in volts, plural) specifies a voltage scaled at 1000.
1mV (in metric units, in mV) or 1 millivolt (in millivolts, singular) or 2 millivolts (in millivolts, plural) specifies a voltage scaled down by 1000.
1kV (in metric units, in kV) or 1 kilovolt (in kilovolts, singular) or 2 kilovolts (in kilovolts, plural) specifies a voltage scaled up by 1000.

Luminance is a kind of value.
1 cd/sq m (in metric units, in cd/sq m) or 1 candela per square meter (in candelas per square meter, singular) or 2 candelas per square meter (in candelas per square meter, plural) specifies a luminance scaled at 1000.

Area is a kind of value.
1 sq m (in metric units, in sq m) or 1 square meter (in square meters, singular) or 2 square meters (in square meters, plural) or 1 square metre (in square metres, singular) or 2 square metres (in square metres, plural) specifies an area scaled at 10000.
1 sq cm (in metric units, in sq cm) or 1 square centimeter (in square centimeters, singular) or 2 square centimeters (in square centimeters, plural) or 1 square centimetre (in square centimetres, singular) or 2 square centimetres (in square centimetres, plural) specifies an area scaled down by 10000.
1 hectare (in metric units, in hectares, singular) or 2 hectares (in metric units, in hectares, plural) specifies an area scaled up by 10000.

A volume is a kind of value.
1 cu m (in metric units, in cu m) or 1 cubic meter (in cubic meters, singular) or 2 cubic meters (in cubic meters, plural) or 1 cubic metre (in cubic metres, singular) or 2 cubic metres (in cubic metres, plural) specifies a volume scaled at 1000000.
1 l (in metric units, in l) or 1 liter (in liters, singular) or 2 liters (in liters, plural) or 1 litre (in litres, singular) or 2 litres (in litres, plural) specifies a volume scaled down by 1000.
1 cc (in metric units, in cc) or 1 cubic centimeter (in cubic centimeters, singular) or 2 cubic centimeters (in cubic centimeters, plural) or 1 cubic centimetre (in cubic centimetres, singular) or 2 cubic centimetres (in cubic centimetres, plural) specifies a volume scaled down by 1000000.
1 ml (in ml) or 1 milliliter (in milliliters, singular) or 2 milliliters (in milliliters, plural) or 1 millilitre (in millilitres, singular) or 2 millilitres (in millilitres, plural) specifies a volume scaled down by 1000000.

Velocity is a kind of value.
1 m/s (in metric units, in m/s) or 1 meter per second (in meters per second, singular) or 2 metre per second (in metres per second, plural) specifies a velocity scaled at 100.
1 km/s (in metric units, in km/s) or 1 kilometer per second (in kilometers per second, singular) or 2 kilometre per second (in kilometres per second, plural) specifies a velocity scaled up by 1000.

Acceleration is a kind of value.
1 m/ss (in metric units, in m/ss) or 1 meter per second squared (in meters per second squared, singular) or 2 meters per second squared (in meters per second squared, plural) or 1 metre per second squared (in metres per second squared, singular) or 2 metres per second squared (in metres per second squared, plural) specifies an acceleration scaled at 1000.

Momentum is a kind of value.
1 Ns (in metric units, in Ns) or 1 Newton-second (in Newton-second) specifies a momentum scaled at 1000.

Density is a kind of value.
1 kg/cu m (in metric units, in kg/cu m) or 1 kilogram per cubic meter (in kilograms per cubic meter, singular) or 2 kilograms per cubic meter (in kilograms per cubic meter, plural) or 1 kilogram per cubic metre (in kilograms per cubic metre, singular) or 2 kilograms per cubic metre (in kilograms per cubic metre, plural) specifies a density scaled at 1000.
1 g/cu m (in metric units, in g/cu m) or 1 gram per cubic meter (in grams per cubic meter, singular) or 2 grams per cubic meter (in grams per cubic meter, plural) or 1 gram per cubic metre (in grams per cubic metre, singular) or 2 grams per cubic metre (in grams per cubic metre, plural) specifies a density scaled down by 1000.
1 g/cc (in metric units, in g/cc) or 1 gram per cubic centimeter (in grams per cubic centimeter, singular) or 2 grams per cubic centimeter (in grams per cubic centimeter, plural) or 1 gram per cubic centimetre (in grams per cubic centimetre, singular) or 2 grams per cubic centimetre (in grams per cubic centimetre, plural) specifies a density scaled up by 1000.

Heat capacity is a kind of value.
1 J/C (in metric units, in J/C) or 1 Joule per degree centigrade (in Joules per degree centigrade, singular) or 2 Joules per degree centigrade (in Joules per degree centigrade, plural) specifies a heat capacity scaled at 1000000.

Specific heat capacity is a kind of value.
1 J/kg/C (in metric units, in J/kg/C) or 1 Joule per kilogram per degree centigrade (in Joules per kilogram per degree centigrade, singular) or 2 Joules per kilogram per degree centigrade (in Joules per kilogram per degree centigrade, plural) specifies a specific heat capacity scaled at 1000.

Section 2 - Products

An elapsed time times a frequency specifies a number.
A velocity times an elapsed time specifies a length.
A length times an angle specifies a length.
A length times a length specifies an area.
A length times an area specifies a volume.
A density times a volume specifies a mass.
An acceleration times an elapsed time specifies a velocity.
A mass times a velocity specifies a momentum.
A mass times an acceleration specifies a force.
A pressure times an area specifies a force.
A force times a length specifies an energy.
An elapsed time times a power specifies an energy.
A voltage times an electric charge specifies an energy.
A heat capacity times a temperature specifies an energy.
A voltage times an electric current specifies a power.
An elapsed time times an electric current specifies an electric charge.
An area times a luminance specifies a luminosity.
A specific heat capacity times a mass specifies a heat capacity.

Approximate Metric Units ends here.
