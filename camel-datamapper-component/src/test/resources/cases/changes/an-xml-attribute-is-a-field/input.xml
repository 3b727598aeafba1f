<Staff><E id="1"><Plan tier="FAM">MED</Plan></E><E id="2"><Plan tier="EE">MED</Plan></E><E id="3" plan="B"/></Staff>
