#include <bits/stdc++.h>
using namespace std;

struct ListNode {
    int val = 0;
    ListNode* next = nullptr;
};

ListNode* evensFirst(ListNode* head) {
    ListNode evens, odds;
    ListNode *evenTail = &evens, *oddTail = &odds;
    for (; head != nullptr; head = head->next) {
        if (head->val % 2 == 0) {
            evenTail->next = head;
            evenTail = head;
        } else {
            oddTail->next = head;
            oddTail = head;
        }
    }
    oddTail->next = nullptr;
    evenTail->next = odds.next;
    return evens.next;
}
