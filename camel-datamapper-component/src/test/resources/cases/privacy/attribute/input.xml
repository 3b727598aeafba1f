<Staff><Worker Ssn="QUILL"><Pay>N/A</Pay></Worker></Staff>
