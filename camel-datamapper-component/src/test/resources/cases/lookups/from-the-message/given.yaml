variables:
  sites: [{Id: 1, City: Oslo}]
headers:
  rates: "Id,Rate\n1,0.5\n"
