<?xml version="1.0" encoding="UTF-8"?>
<Depts><Row><Dept>B</Dept><Pay><Reed>2</Reed></Pay></Row></Depts>
