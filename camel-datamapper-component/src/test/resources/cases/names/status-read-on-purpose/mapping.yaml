source: {records: data}
headers: {status: $document.status}
