CREATE TABLE datamapper_state (id VARCHAR(100) NOT NULL PRIMARY KEY, revision VARCHAR(36) NOT NULL, document TEXT NOT NULL);
INSERT INTO datamapper_state VALUES ('workday', 'b241453d-5bd4-4d50-b938-0ec8c3aeeba9', '{
  "version" : 1,
  "parameters" : {
    "Updated_From" : "2016-05-12"
  }
}
');
INSERT INTO datamapper_state VALUES ('orders-m-ller-eu+6a2e031a1f544400df232880a11fb735', '8427ee12-4307-4133-bb77-2167f86f15bd', '{
  "version" : 1,
  "scope" : "orders",
  "key" : "M\u00FCller/EU",
  "parameters" : {
    "Count" : 41,
    "Highest" : 19.90,
    "Open" : true
  }
}
');
